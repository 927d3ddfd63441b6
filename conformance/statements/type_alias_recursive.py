# An alias may mention itself.
type Tree = list[Tree] | int
print(Tree.__value__)
