# A frame's repr has its file, line and code name.
# level: detail
# needs: generator-expressions, frames, builtin compile, builtin eval, builtin repr
# exercises: frame_repr
# since: 3.9
it = eval(compile("\n(x for x in '')", "name.py", "eval"))
print(repr(it.gi_frame).split(", ", 1)[1])
