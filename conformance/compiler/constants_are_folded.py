# Operations on constants are done by the compiler, unless they fail or make something large.
# level: detail
# needs: builtin compile
# exercises: fold_const_binop
# since: 3.14
for source in (
    "-(2 + 3) * 1000", "2 ** 64", "2 ** 65", "1 << 127", "1 << 128", "'ab' * 3", "'a' * 4097",
    "(1,) * 257", "1 / 0", "'%d' % 1", "(1, 2.5)[1]", "not ''", "~True", "'abc'[::2]",
):
    print(source, compile(source, "<case>", "eval").co_consts)
