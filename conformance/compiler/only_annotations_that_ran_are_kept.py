# A module or class has the annotations of the statements that were executed.
# level: language
# needs:
# exercises: codegen_annassign
# since:
class C:
    always: int
    if False:
        never: undefined
    for _ in "a":
        __looped: str
    (parenthesised): undefined


print(C.__annotations__)
