// A setting that is changed where it is listed.

import { VERBATIM, h, wellFormed } from "../dom.js";

/** @import { Item, SettingControl } from "../protocol.js" */

/**
 * @param {Item & {index: number}} item
 * @param {SettingControl} setting
 * @param {(value: string) => void} set
 */
export function settingRow({ label, detail, index }, setting, set) {
  const id = `setting-${index}`;
  const field = fieldFor(setting);
  field.id = id;
  field.value = setting.value;
  field.addEventListener("change", () => set(wellFormed(field.value)));
  if (detail) field.setAttribute("aria-describedby", `${id}-help`);
  const help = detail && h("small", { id: `${id}-help` }, detail);
  return h("div", { class: "setting" }, h("label", { for: id }, label), field, help);
}

/**
 * Shows the values that the server has, and so takes back one that it has refused.
 * @param {Item[]} items
 */
export function showSettings(items) {
  items.forEach(({ setting }, index) => {
    const field = /** @type {HTMLInputElement | null} */ (
      document.getElementById(`setting-${index}`)
    );
    const isBeingTyped = field === document.activeElement && setting?.kind !== "choice";
    if (field && setting && !isBeingTyped) field.value = setting.value;
  });
}

/** @param {SettingControl} setting */
function fieldFor(setting) {
  switch (setting.kind) {
    case "choice":
      return h(
        "select",
        {},
        ...setting.choices.map(([value, text]) => h("option", { value }, text)),
      );
    case "number":
      return h("input", { type: "number", min: setting.least, max: setting.most, step: 1 });
    case "text":
      return h("input", { ...VERBATIM, maxlength: setting.longest, autocomplete: "off" });
  }
}
