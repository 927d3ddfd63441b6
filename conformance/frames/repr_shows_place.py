# A frame's repr has its file, line and code name.
# level: detail
# needs:
# exercises: frame_repr
# since:
it = eval(compile("\n(x for x in '')", "name.py", "eval"))
print(repr(it.gi_frame).split(", ", 1)[1])
