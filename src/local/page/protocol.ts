// What the local table's server and its page say to each other.

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface ChannelInfo extends Named {
  readonly kind: "text" | "thread" | "direct";
  readonly parentId?: string;
}

export interface FileInfo {
  readonly url: string;
  readonly name: string;
  readonly description: string;
  /** Shown in an embed, under the others. */
  readonly embedded: boolean;
}

interface Icon {
  readonly emoji?: { readonly name: string } | null;
}

export interface ButtonInfo extends Icon {
  readonly type: 2;
  readonly style: number;
  readonly label?: string;
  readonly custom_id?: string;
  readonly url?: string;
  readonly disabled?: boolean;
}

export interface MenuInfo {
  readonly type: 3;
  readonly custom_id: string;
  readonly placeholder?: string;
  readonly options: readonly (Icon & {
    readonly label: string;
    readonly value: string;
    readonly description?: string;
  })[];
}

export interface MessageInfo {
  readonly id: string;
  readonly postedAt: number;
  readonly content: string;
  readonly private: boolean;
  readonly loading: boolean;
  readonly pingsYou: boolean;
  readonly files: readonly FileInfo[];
  readonly rows: readonly (readonly (ButtonInfo | MenuInfo)[])[];
}

export interface OptionInfo {
  readonly name: string;
  readonly description: string;
  readonly isFile: boolean;
}

export interface CommandInfo {
  /** Such as `game new`. */
  readonly path: string;
  readonly description: string;
  readonly options: readonly OptionInfo[];
}

export interface Ping {
  readonly personId: string;
  readonly channelId: string;
  readonly messageId: string;
}

export interface Scene {
  readonly people: readonly Named[];
  readonly channels: readonly ChannelInfo[];
  readonly commands: readonly CommandInfo[];
  readonly messages: readonly MessageInfo[];
  /** The latest ping in each channel, for each person. */
  readonly pings: readonly Ping[];
}

export interface Answer {
  readonly error?: string;
  readonly choices?: readonly { readonly name: string; readonly value: string }[];
}
