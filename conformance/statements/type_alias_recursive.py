# An alias may mention itself.
# level: language
# needs: type-aliases, builtin int
# exercises: codegen_typealias
# since: 3.12
type Tree = (Tree, int)
print(Tree.__value__[0] is Tree)
