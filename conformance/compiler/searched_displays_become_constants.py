# A list or set of constants that is only searched or iterated over is never built.
# level: detail
# needs: builtin compile
# exercises: optimize_lists_and_sets
# since: 3.14
for source in "x in [1, 2]", "x in {1, 2}", "[y for y in [1, 2]]", "[1, 2]", "[1, 2, 3]", "{1, 2, 3}":
    print(source, compile(source, "<case>", "eval").co_consts)
