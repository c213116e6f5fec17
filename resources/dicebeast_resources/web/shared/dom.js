// Describes elements as plain data, and changes the page to match. Words reach the page only as text nodes.

// Describes an element: h("button.primary", { onclick }, "Roll"). The properties may be left out.
// `style` holds custom properties, and an element whose `key` changes is made afresh.
export function h(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  const hasProperties = content[0]?.constructor === Object && !content[0].tag;
  const properties = hasProperties ? content.shift() : {};
  const className = [...classes, properties.class].filter(Boolean).join(" ");
  return { tag: tag || "div", properties: { ...properties, class: className || null }, content };
}

// Makes `parent` hold `content`, leaving out what is empty. Elements that stay keep their focus, scrolling and motion.
export function render(parent, ...content) {
  const kept = new Map([...parent.childNodes].map((node) => [node.key, node]));
  const nodes = content.flat(Infinity).flatMap((item, index) => {
    if (!item) return [];
    const key = item.tag ? `${item.tag} ${item.properties.key ?? `at ${index}`}` : `text ${index}`;
    const node = kept.get(key) ?? (item.tag ? document.createElement(item.tag) : document.createTextNode(""));
    kept.delete(key);
    if (item.tag) update(node, item);
    else if (node.data !== String(item)) node.data = item;
    return Object.assign(node, { key });
  });
  const wanted = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!wanted.has(node)) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

function update(element, { properties, content }) {
  const before = element.properties ?? {};
  for (const name of Object.keys({ ...before, ...properties })) {
    const value = properties[name];
    if (name === "key" || value === before[name]) continue;
    if (name.startsWith("on")) element[name] = value;
    else if (name === "style") for (const pair of Object.entries(value ?? {})) element.style.setProperty(...pair);
    else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  element.properties = properties;
  render(element, content);
}

export const byId = (id) => document.getElementById(id);
