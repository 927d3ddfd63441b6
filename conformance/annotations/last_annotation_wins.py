# A name annotated twice keeps the later annotation.
# level: language
# needs:
# exercises: codegen_annassign
# since:
class C:
    a: 1
    b: 2
    a: 3
print(C.__annotations__)
