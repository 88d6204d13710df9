export * from "./lesson";

import "../styles/calculator.css";
import "../styles/calculator-answer.css";
import "../styles/calculator-sections.css";

export { Calculator } from "../calculator/Calculator";
