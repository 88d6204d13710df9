export * from "./exercises";

import "../styles/drill.css";
import { Drill } from "../drill/Drill";
import { wake } from "../shell/wake";

export { Drill };

wake({ Drill });
