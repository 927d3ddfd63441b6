# args is the tuple of the constructor's arguments.
# level: language
# needs: builtin Exception
# exercises: BaseException_init
# since: 3.9
print(Exception().args, Exception(1).args, Exception((1, 2)).args, Exception(1, "a").args)
