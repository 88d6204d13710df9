export * from "./lesson";

import "../styles/practice.css";
import { Answer } from "../practice/Answer";
import { Progress } from "../practice/Progress";
import { wake } from "../shell/wake";

export { Answer, Progress };

wake({ Answer, Progress });
