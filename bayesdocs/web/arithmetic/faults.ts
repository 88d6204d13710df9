// Why a text is no number, and what to write.
import { say } from "../language";

export type Fault = keyof ReturnType<typeof faults>;

export const faults = () =>
  say(
    {
      empty: "Enter a number.",
      tooLong: "Keep to 120 characters, and to exponents within ±30.",
      comma: "A comma only separates thousands here. Write decimals with a point, as in 0.5.",
      point: "A point marks decimals here, so 1.000 would be one. Write a thousand as 1000.",
      raisedPoint: "A raised dot could be a decimal point or a times sign here. Write . or ×.",
      range: "This is a range. Enter one number from it. To subtract, write 1-0.05 or (1/2)-(1/3).",
      lostPower: "Is 10-… a power of ten that lost its raising? Write a power as 5×10^-4 or 5e-4.",
      brackets:
        "The power of ten may or may not be under the line. Write 1/(2×10^3) or (1/2)×10^3.",
      percentSigns: "If these are percentages, give each its sign, as in 100%-99.5%.",
      split: "This looks like odds. Write odds as 50:50, and a share as 50 in 100.",
      power: "A power must be whole and at most 1,000, and no step may pass 4,000 digits.",
      choice: "C(n, k) needs k to be at most n, and n at most 1,000.",
      extreme: "This comes to a number too large, or too close to 0 or 1, to be kept.",
      negative: "This can’t be negative.",
      notNumber: "This can’t be read as a number. Write one such as 12, 0.5 or 1/3.",
      byZero: "This divides by zero.",
      aboveOne: "A probability can’t be above 100%.",
      notProbability: "This needs a probability, such as 5% or 1 in 20.",
      notPlain: "A likelihood ratio is a plain number, such as 2.25, not a percentage or a count.",
      notWhole: "Enter a whole number, such as 50 or 1,820.",
      tooMany: "The limit is a billion.",
    },
    {
      empty: "请填一个数。",
      tooLong: "最多 120 个字符，指数不能超过 ±30。",
      comma: "逗号只用来分隔千位。小数请用小数点，如 0.5。",
      point: "点是小数点，1.000 会被当成一。一千请写成 1000。",
      raisedPoint: "这里的“·”既可能是小数点，也可能是乘号。请写成 . 或 ×。",
      range: "这是一个范围，请从中取一个数。要做减法，请写成 1-0.05 或 (1/2)-(1/3)。",
      lostPower: "10-… 是丢了上标的乘方吗？乘方请写成 5×10^-4 或 5e-4。",
      brackets: "看不出 10 的乘方在不在分母里。请写成 1/(2×10^3) 或 (1/2)×10^3。",
      percentSigns: "如果这些是百分数，请各自带上百分号，如 100%-99.5%。",
      split: "这看起来是赔率。赔率请写成 50:50，比例请写成百分数。",
      power: "乘方的指数须是不超过 1,000 的整数，每一步的结果不超过 4,000 位。",
      choice: "C(n, k) 里的 k 不能大于 n，n 不能超过 1,000。",
      extreme: "算出的数太大，或者太接近 0 或 1，无法保留。",
      negative: "不能是负数。",
      notNumber: "认不出这个数。可以写成 12、0.5 或 1/3 这样。",
      byZero: "分母不能是零。",
      aboveOne: "概率不能超过 100%。",
      notProbability: "这里要填概率，如 5% 或二十分之一。",
      notPlain: "似然比是普通的数，如 2.25，不是百分数或人数。",
      notWhole: "请填整数，如 50 或 1,820。",
      tooMany: "不能超过十亿。",
    },
  );
