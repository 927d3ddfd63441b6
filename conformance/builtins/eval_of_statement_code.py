# eval runs code compiled for exec and gives None.
# level: language
# needs:
# exercises: builtin_eval_impl
# since:
print(eval(compile("x = 5", "f", "exec")), x)
