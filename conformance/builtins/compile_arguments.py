# compile checks its flags, then the optimisation level, then the mode.
# level: detail
# needs: keyword-arguments, exceptions, bytes, builtin ValueError, builtin compile
# exercises: builtin_compile_impl
# since: 3.9
for mode, flags, optimize in [("x", 1, 3), ("x", 0, 3), ("x", 0, 0), ("x", 0x400, 0), ("func_type", 0, 0)]:
    try:
        compile("1", b"name", mode, flags, optimize=optimize)
    except ValueError as refusal:
        print(refusal)
