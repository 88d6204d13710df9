// For a page that has both the calculator and an exercise.
export * from "./calculator";
export * from "./drill";
