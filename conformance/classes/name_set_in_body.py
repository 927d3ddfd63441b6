# A class variable __name__ is seen by instances and does not rename the class.
# level: language
# needs: classes
# exercises: type_name
# since: 3.9
class C:
    __name__ = "other"
print(C.__name__, C().__name__)
