/** Text as it is written in HTML or XML, between tags or in a quoted attribute. */
export const withEntities = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
