# An error in a coroutine comes out of send and ends the program.
# level: language
# needs: exceptions, async, builtin LookupError
# exercises: gen_send_ex2
# since: 3.9
async def f():
    print("running")
    raise LookupError("lost")
f().send(None)
