# A module or class has the annotations of the statements that were executed.
# level: language
# needs: classes, annotations, builtin int, builtin str
# exercises: codegen_annassign
# since: 3.14
class C:
    always: int
    if False:
        never: undefined
    for _ in "a":
        __looped: str
    (parenthesised): undefined


print(C.__annotations__)
