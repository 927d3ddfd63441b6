# SystemExit's code is None, the argument, or all the arguments.
# level: language
# needs:
# exercises: SystemExit_init
# since:
print(SystemExit().code, SystemExit("x").code, SystemExit(1, 2).code)
