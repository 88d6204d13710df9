export * from "./lesson";

import "../styles/practice.css";

export { Answer } from "../practice/Answer";
export { Progress } from "../practice/Progress";
