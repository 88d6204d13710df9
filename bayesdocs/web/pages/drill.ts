export * from "./exercises";

import "../styles/drill.css";

export { Drill } from "../drill/Drill";
