# A module or class has the annotations of the statements that were executed.
class C:
    always: int
    if False:
        never: undefined
    for _ in "a":
        __looped: str
    (parenthesised): undefined


print(C.__annotations__)
