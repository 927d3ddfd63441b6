# co_stacksize is the deepest that the stack gets.
# level: detail
# needs: builtin compile
# exercises: calculate_stackdepth
# since: 3.13
for source in "a", "a + b * c", "f(a, b, k=c)", "[x for x in a]", "a < b < c", "[" + "a," * 30 + "]", "[" + "a," * 31 + "]":
    print(compile(source, "f", "eval").co_stacksize)
