// Traces a picture as the browser has laid it out, into plain SVG that any editor can open.
import { say } from "../language";
import { element } from "../shell/element";
import { handOver } from "../shell/handover";

const MARGIN = 16;
const SHARPNESS = 2;
const PAINT = ["fill", "stroke", "stroke-width", "stroke-linecap", "vector-effect", "opacity"];
const CLEAR = "rgba(0, 0, 0, 0)";

export function saveSvg(picture: HTMLElement, name: string) {
  const { x, y, width, height } = picture.getBoundingClientRect();
  const size = { width: width + 2 * MARGIN, height: height + 2 * MARGIN };
  const corner = { x: x - MARGIN, y: y - MARGIN };
  const svg = create("svg", {
    ...size,
    viewBox: `${corner.x} ${corner.y} ${size.width} ${size.height}`,
    "font-family": getComputedStyle(picture).fontFamily,
    lang: document.documentElement.lang,
  });
  const paper = getComputedStyle(document.body).backgroundColor;
  svg.append(create("rect", { ...corner, ...size, fill: paper }), ...trace(picture));
  const href = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  element("a", { href, download: name }).click();
  // A phone's WebView may ignore a download, and nothing tells us that it has.
  const advice = say(
    "If nothing was saved, press and hold the picture.",
    "如果没有存下来，请长按图片保存。",
  );
  if (matchMedia("(pointer: coarse)").matches) asPng(href).then((png) => handOver(png, advice));
}

/** A phone's album takes no SVG. */
async function asPng(svg: string): Promise<HTMLImageElement> {
  const image = element("img", { src: svg, alt: "" });
  await image.decode();
  const size = { width: SHARPNESS * image.width, height: SHARPNESS * image.height };
  const canvas = element("canvas", size);
  canvas.getContext("2d")?.drawImage(image, 0, 0, size.width, size.height);
  return Object.assign(image, { src: canvas.toDataURL() });
}

function create(tag: string, attributes: Record<string, string | number>): Element {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  return made;
}

function trace(part: Element): Element[] {
  const style = getComputedStyle(part);
  if (style.visibility === "hidden" || style.display === "none") return [];
  const { x, y, width, height } = part.getBoundingClientRect();
  const box = { x, y, width, height };
  if (part instanceof SVGElement) return [painted(part, { ...box, overflow: "visible" })];
  const inside = [...part.childNodes].flatMap((child) => {
    if (child instanceof Text) return lines(child, style);
    return child instanceof Element ? trace(child) : [];
  });
  const { backgroundColor: fill, opacity, borderTopLeftRadius } = style;
  if (fill === CLEAR) return inside;
  const rx = Math.min(Number.parseFloat(borderTopLeftRadius), width / 2, height / 2);
  return [create("rect", { ...box, rx, fill, opacity }), ...inside];
}

/** A copy of some shapes, with what the stylesheet gave them written in. */
function painted(shape: Element, extra = {}): Element {
  const style = getComputedStyle(shape);
  const own = [...shape.attributes].filter(({ name }) => name !== "class");
  const copy = create(shape.tagName, {
    ...Object.fromEntries(own.map(({ name, value }) => [name, value])),
    ...Object.fromEntries(PAINT.map((name) => [name, style.getPropertyValue(name)])),
    ...(style.transform === "none" ? {} : { transform: style.transform }),
    ...extra,
  });
  copy.append(...[...shape.children].map((child) => painted(child)));
  return copy;
}

/** A text element for each line that some words were wrapped into. */
function lines(words: Text, style: CSSStyleDeclaration): Element[] {
  const range = document.createRange();
  const found: { box: DOMRect; from: number; to: number }[] = [];
  for (const { 0: character, index } of words.data.matchAll(/\S/gu)) {
    const to = index + character.length;
    range.setStart(words, index);
    range.setEnd(words, to);
    const [box, line] = [range.getBoundingClientRect(), found.at(-1)];
    if (line && box.top < line.box.top + line.box.height / 2) line.to = to;
    else found.push({ box, from: index, to });
  }
  return found.map(({ box, from, to }) => {
    const text = create("text", {
      x: box.left,
      y: box.top + 0.8 * box.height, // about where a font's baseline lies
      fill: style.color,
      "font-size": style.fontSize,
      "font-weight": style.fontWeight,
    });
    text.textContent = words.data.slice(from, to);
    return text;
  });
}
