type Tags = HTMLElementTagNameMap;

export const element = <Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Tags[Tag]>,
): Tags[Tag] => Object.assign(document.createElement(tag), properties);
