# A name annotated twice keeps the later annotation.
# level: language
# needs: classes, annotations
# exercises: codegen_annassign
# since: 3.9
class C:
    a: 1
    b: 2
    a: 3
print(C.__annotations__)
