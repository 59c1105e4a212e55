# Episode 1: keep four bounds, and jump to their middle.
read -r width height
read -r jumps
read -r x y
left=0 right=$((width - 1)) top=0 bottom=$((height - 1))
while read -r hint; do
    case $hint in
        *L*) right=$((x - 1)) ;;
        *R*) left=$((x + 1)) ;;
        *) left=$x right=$x ;;
    esac
    case $hint in
        *U*) bottom=$((y - 1)) ;;
        *D*) top=$((y + 1)) ;;
        *) top=$y bottom=$y ;;
    esac
    x=$(((left + right) / 2)) y=$(((top + bottom) / 2))
    echo "$x $y"
done
