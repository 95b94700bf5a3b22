export {
  typeModel,
  type Field,
  type FunctionModel,
  type NamedType,
  type ServiceModel,
  type TypeModel,
  type TypeRef,
} from './codegen/type-model.js';
export { typescriptTypes, typeText as typescriptType, wrapText } from './codegen/typescript-types.js';
export { typeModelSchema } from './codegen/type-model-schema.js';
