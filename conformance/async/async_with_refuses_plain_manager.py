# async with does not use __enter__ and __exit__.
# level: language
# needs:
# exercises: LOAD_SPECIAL
# since:
class M:
    def __enter__(self):
        print("enter")
    def __exit__(self, *a):
        pass
async def f():
    async with M():
        pass
try:
    f().send(None)
except TypeError:
    print("TypeError")
