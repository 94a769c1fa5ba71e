/** The Romanian catalogue's keys, less the `_few` plural that English lacks. A missing key fails the type check. */
export type Translation<Romanian> = {
  [Key in keyof Romanian as Key extends `${string}_few` ? never : Key]: Romanian[Key] extends string
    ? string
    : Translation<Romanian[Key]>
}
