# Jumps work across a very long body.
# level: language
# needs: builtin exec
# exercises: JUMP_BACKWARD
# since: 3.9
exec("n = 0\nfor i in range(3):\n if i == 1: continue\n" + " n += 1\n" * 400 + "else: print(n)")
