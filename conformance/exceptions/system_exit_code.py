# SystemExit's code is None, the argument, or all the arguments.
# level: language
# needs: builtin SystemExit
# exercises: SystemExit_init
# since: 3.9
print(SystemExit().code, SystemExit("x").code, SystemExit(1, 2).code)
