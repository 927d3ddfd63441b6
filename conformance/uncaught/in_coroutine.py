# An error in a coroutine comes out of send and ends the program.
# level: language
# needs:
# exercises: gen_send_ex2
# since:
async def f():
    print("running")
    raise LookupError("lost")
f().send(None)
