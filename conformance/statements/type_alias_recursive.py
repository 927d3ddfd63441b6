# An alias may mention itself.
# level: language
# needs: type-aliases, builtin int, builtin list
# exercises: codegen_typealias
# since: 3.12
type Tree = list[Tree] | int
print(Tree.__value__)
