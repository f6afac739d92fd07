declare module 'virtual:schema' {
  /** game.schema.json. */
  const schema: import('./suggest.ts').SchemaNode;
  export default schema;
}
