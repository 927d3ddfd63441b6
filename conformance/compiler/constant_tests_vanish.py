# Tests of constants are decided by the compiler.
# level: detail
# needs: functions, slices, builtin compile
# exercises: basicblock_optimize_load_const
# since: 3.10
def same(a, b):
    return compile(a, "f", "eval").co_code[2::2] == compile(b, "f", "eval").co_code[2::2]
print(same("1 and x", "x"), same("not 0", "True"), same("__debug__", "True"), same("-(1 + 2)", "-3"), same("x in [1, 2]", "x in (1, 2)"), same("1 < 2", "True"))
