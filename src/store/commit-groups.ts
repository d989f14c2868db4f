/**
 * Who must be saved together. Two members share a group once something has passed between them since they were
 * last saved, whether directly or by way of other members.
 */
export class CommitGroups<Member> {
  private readonly groups = new Map<Member, Set<Member>>();

  has(member: Member): boolean {
    return this.groups.has(member);
  }

  /** A member of no group is a group of one. */
  groupOf(member: Member): ReadonlySet<Member> {
    return this.groups.get(member) ?? new Set([member]);
  }

  /** Returns whether the two were apart until now. */
  join(one: Member, other: Member): boolean {
    const [first, second] = [this.enrol(one), this.enrol(other)];
    if (first === second) return false;
    const [larger, smaller] = first.size < second.size ? [second, first] : [first, second];
    for (const member of smaller) this.groups.set(member, larger.add(member));
    return true;
  }

  /** Breaks up a member's group, and returns who was in it. */
  dissolve(member: Member): ReadonlySet<Member> {
    const group = this.groupOf(member);
    for (const each of group) this.groups.delete(each);
    return group;
  }

  members(): Member[] {
    return [...this.groups.keys()];
  }

  private enrol(member: Member): Set<Member> {
    const group = this.groups.get(member) ?? new Set([member]);
    this.groups.set(member, group);
    return group;
  }
}
