# classmethod and staticmethod pass on __isabstractmethod__.
# level: language
# needs:
# exercises: cm_get___isabstractmethod__
# since:
def f():
    pass
c, s = classmethod(f), staticmethod(f)
print(c.__isabstractmethod__, s.__isabstractmethod__)
f.__isabstractmethod__ = True
print(c.__isabstractmethod__, s.__isabstractmethod__)
