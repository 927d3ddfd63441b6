# co_branches gives each conditional jump with both its targets.
# level: detail
# needs: functions, async, async-for, code-objects, builtin list
# exercises: _PyInstrumentation_BranchesIterator
# since: 3.14
def f(xs):
    for x in xs:
        if x:
            break
async def g(xs):
    async for x in xs:
        pass
print(list(f.__code__.co_branches()), list(g.__code__.co_branches()))
