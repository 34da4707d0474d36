export class IncarnateEffect extends ActiveEffect {
  /** Our effects leave Foundry's duration empty, and a status should still show on the token. */
  override get isTemporary(): boolean {
    return super.isTemporary || this.statuses.size > 0;
  }
}
