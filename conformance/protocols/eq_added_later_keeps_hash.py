# __eq__ assigned after the class was made leaves __hash__ alone.
# level: language
# needs: classes
# exercises: update_one_slot
# since: 3.9
class C:
    pass
C.__eq__ = print
print(C.__hash__ is None)
