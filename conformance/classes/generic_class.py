# A generic class inherits from Generic.
class Box[T](list[T]):
    def kind(self):
        return T
print(Box.__orig_bases__, Box().kind(), Box[int])
