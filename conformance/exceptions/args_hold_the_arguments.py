# args is the tuple of the constructor's arguments.
# level: language
# needs:
# exercises: BaseException_init
# since:
print(Exception().args, Exception(1).args, Exception((1, 2)).args, Exception(1, "a").args)
