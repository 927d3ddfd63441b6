# Only the annotations whose statements ran are recorded.
# level: language
# needs: classes, annotations
# exercises: codegen_process_deferred_annotations
# since: 3.9
class C:
    if 0:
        a: 1
    else:
        b: 2
    for _ in ():
        c: 3
    d: 4
print(C.__annotations__)
