/** The Towers of Hanoi: start at {@link hanoi.Hanoi}, which holds the recursion. */
package hanoi;
