# Bounds, defaults and the values of aliases are evaluated when asked for.
# level: detail
# needs: exceptions, type-parameters, type-parameter-defaults, type-aliases, builtin Exception, builtin eval, builtin int, builtin list, builtin repr, builtin tuple, builtin type
# exercises: typevar_bound
# since: 3.13
type Tree[T: Later = int, *Ts = *tuple[()], **P = ...] = list[Tree[T]] | Later
T = Tree.__type_params__[0]
for source in r"""
Tree.__type_params__
Tree.__value__
T.__bound__
T.__default__
globals().update(Later=str)
Tree.__value__
T.__bound__
Tree[int]
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
