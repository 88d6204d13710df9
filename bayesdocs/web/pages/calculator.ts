export * from "./lesson";

import "../styles/calculator.css";
import "../styles/calculator-answer.css";
import "../styles/calculator-sections.css";
import { Calculator } from "../calculator/Calculator";
import { wake } from "../shell/wake";

export { Calculator };

wake({ Calculator });
