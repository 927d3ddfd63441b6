# Only the annotations whose statements ran are recorded.
# level: language
# needs:
# exercises: codegen_process_deferred_annotations
# since:
class C:
    if 0:
        a: 1
    else:
        b: 2
    for _ in ():
        c: 3
    d: 4
print(C.__annotations__)
