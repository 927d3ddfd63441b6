# A class's annotations may name the class and its later variables.
# level: language
# needs: classes, annotations
# exercises: type_get_annotations
# since: 3.14
class Node:
    next: Node
    size: limit
    limit = 3
print(Node.__annotations__ == {"next": Node, "size": 3})
