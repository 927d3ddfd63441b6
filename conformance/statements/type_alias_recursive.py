# An alias may mention itself.
# level: language
# needs:
# exercises: codegen_typealias
# since:
type Tree = list[Tree] | int
print(Tree.__value__)
